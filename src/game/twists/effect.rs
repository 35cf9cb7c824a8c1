//! How twists take part in a move.

use std::fmt::Debug;
use std::hash::{Hash, Hasher};

use super::{Twist, Twists};
use crate::game::{Aim, Event, Fingerprint, Item, ItemKind, Rng, Tile, World};

/// What a twist does during a move, in the order of these methods, and what it remembers.
/// It must remember nothing that a player could not know.
pub(super) trait Effect: EffectState {
    /// `snake` has taken `item`, which is off the board.
    fn take(&mut self, _: &mut TwistContext, _snake: usize, _item: &Item) {}

    /// The snakes have moved and eaten. The place to change bodies.
    fn act(&mut self, _: &mut TwistContext, _aims: &[Aim]) {}

    /// `food` has just fallen or come out of a wrapping. Returns whether this twist has wrapped
    /// it in turn, so that no other sees it until [`TwistContext::open`].
    fn wrap(&mut self, _: &mut TwistContext, _food: Item) -> bool {
        false
    }

    /// The food is in place and the game goes on. The place to add and move items. It is also
    /// called before the first move.
    fn appear(&mut self, _: &mut TwistContext) {}
}

/// Comes with deriving `Clone`, `Debug` and `Hash`.
pub(super) trait EffectState: Debug + Send + Sync {
    fn copy(&self) -> Box<dyn Effect>;
    fn hash_into(&self, hasher: &mut dyn Hasher);
}

impl<T: Effect + Clone + Debug + Hash + Send + Sync + 'static> EffectState for T {
    fn copy(&self) -> Box<dyn Effect> {
        Box::new(self.clone())
    }

    fn hash_into(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }
}

impl Clone for Box<dyn Effect> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

pub(super) struct TwistContext<'a> {
    pub world: &'a mut World,
    pub rng: &'a mut Rng,
    twist: &'static Twist,
    opened: &'a mut Vec<Tile>,
}

impl TwistContext<'_> {
    /// Tells that the twist has done something on `tile`, which plays its tune.
    pub fn signal(&mut self, tile: Tile) {
        self.world.note(Event::Twist { twist: self.twist, tile });
    }

    /// Turns the wrapping on `tile` back into food, which earlier twists may wrap again.
    pub fn open(&mut self, tile: Tile) {
        let Some(wrapping) = self.world.lift(tile) else { return };
        let food = wrapping.companion(ItemKind::Food, tile);
        self.world.place(Item { was: Some(wrapping.kind), from: wrapping.from, ..food });
        self.opened.push(tile);
        self.signal(tile);
    }

    /// See [`World::pick_tile`].
    pub fn pick_tile(&mut self, suits: impl Fn(&World, Tile) -> bool) -> Option<Tile> {
        self.world.pick_tile(self.rng, |tile| suits(self.world, tile))
    }
}

#[derive(Clone, Debug)]
struct Active {
    twist: &'static Twist,
    effect: Box<dyn Effect>,
    rng: Rng,
    /// Foods that it has unwrapped during this move.
    opened: Vec<Tile>,
}

impl Active {
    fn run<T>(
        &mut self,
        world: &mut World,
        hook: impl FnOnce(&mut dyn Effect, &mut TwistContext) -> T,
    ) -> T {
        let Self { twist, effect, rng, opened } = self;
        hook(&mut **effect, &mut TwistContext { world, rng, twist, opened })
    }
}

/// The effects of the twists in play.
#[derive(Clone, Debug)]
pub(in crate::game) struct Effects(Vec<Active>);

fn stream(twist: &Twist, seed: u64) -> Rng {
    Rng::new(Fingerprint::EMPTY.bytes(twist.id.bytes()).number(seed).0)
}

impl Effects {
    pub fn new(twists: Twists, seed: u64) -> Self {
        let start = |twist: &'static Twist| Active {
            twist,
            effect: (twist.effect)(),
            rng: stream(twist, seed),
            opened: Vec::new(),
        };
        Self(twists.iter().map(start).collect())
    }

    pub fn reseeded(&self, seed: u64) -> Self {
        let mut copy = self.clone();
        for active in &mut copy.0 {
            active.rng = stream(active.twist, seed);
        }
        copy
    }

    pub fn copy_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }

    pub fn hash_memory(&self, hasher: &mut dyn Hasher) {
        for active in &self.0 {
            active.effect.hash_into(hasher);
        }
    }

    pub fn take(&mut self, world: &mut World, snake: usize, item: &Item) {
        for active in &mut self.0 {
            active.run(world, |effect, cx| effect.take(cx, snake, item));
        }
    }

    pub fn act(&mut self, world: &mut World, aims: &[Aim]) {
        for active in &mut self.0 {
            active.run(world, |effect, cx| effect.act(cx, aims));
        }
    }

    pub fn appear(&mut self, world: &mut World) {
        for active in &mut self.0 {
            active.run(world, |effect, cx| effect.appear(cx));
        }
        self.wrap_opened(world);
    }

    pub fn wrap_fallen(&mut self, world: &mut World, food: Tile) {
        self.wrap(world, food, self.0.len());
    }

    pub fn wrap_opened(&mut self, world: &mut World) {
        for opener in 0..self.0.len() {
            while let Some(food) = self.0[opener].opened.pop() {
                self.wrap(world, food, opener);
            }
        }
    }

    /// Offers the food on `tile` to the first `count` twists, from the last of them.
    fn wrap(&mut self, world: &mut World, tile: Tile, count: usize) {
        for active in self.0[..count].iter_mut().rev() {
            let Some(&food @ Item { kind: ItemKind::Food, .. }) = world.item_at(tile) else {
                return;
            };
            let is_wrapped = active.run(world, |effect, cx| effect.wrap(cx, food));
            if is_wrapped {
                return;
            }
        }
    }
}
