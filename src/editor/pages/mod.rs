//! The pages that open over the workspace, a file for each.

mod confirm;
mod details;
mod generate;
mod help;
mod list_page;
mod menu;
mod pack;
mod pack_list;
mod page;
mod preview;
mod prompt;
mod solve;
mod text_field;
mod warnings;

pub use confirm::ConfirmPage;
pub use details::DetailsPage;
pub use generate::GeneratePage;
pub use help::HelpPage;
pub use list_page::ListPage;
pub use menu::MenuPage;
pub use pack::PackPage;
pub use pack_list::PackList;
pub use page::{Outcome, Page};
pub use prompt::save_as;
pub use solve::SolvePage;
pub use warnings::WarningsPage;
