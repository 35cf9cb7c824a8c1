mod builtins;
mod loading;
