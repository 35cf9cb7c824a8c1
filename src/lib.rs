#![allow(dead_code, unused_imports)]

mod app;
mod autopilot;
mod cycle;
mod game;
mod gfx;
mod level;
mod replay;
mod shell;
mod view;
