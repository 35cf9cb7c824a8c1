//! Pictures to levels and back, random terrain, and diagnosis.
