mod answers;
mod endgame;
mod lessons;
mod own_games;
mod pupil;
mod small;
mod strategy;
mod summary;
