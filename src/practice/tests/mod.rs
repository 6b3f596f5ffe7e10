mod answers;
mod endgame;
mod lessons;
mod pupil;
mod small;
mod strategy;
