//! Flood's jobs. A board comes as the bytes of a text or a picture, and `settings` has those for
//! reading it too. `report` gets each note on how it was read.

mod call;
mod many;
mod one;
mod page;
