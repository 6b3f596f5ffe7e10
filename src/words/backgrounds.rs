//! The words around the previews of `tictactoe backgrounds`.

use std::path::Path;

use crate::game::Background;
use crate::game::text::{excerpt, printable};

pub fn title(background: &Background) -> String {
    format!("{}. {}", background.index, excerpt(&background.name))
}

pub fn how_to_add(table: &Path) -> String {
    format!(
        "To use one: tictactoe --background NAME\n\
         To add one, write a line such as 7,castle.txt,blue in the file below. \
         Put the picture, a text file, beside it.\n{}",
        printable(&table.to_string_lossy())
    )
}
