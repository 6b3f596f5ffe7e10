mod answers;
mod endgame;
mod lessons;
mod small;
mod strategy;
