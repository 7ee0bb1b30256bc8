mod options;
mod sharing;
