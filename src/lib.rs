#![allow(dead_code, unused_imports)]

mod autopilot;
mod game;
mod level;
