export const MAP_FILE = "map.json";
export const EVENTS_FILE = "events.json";

/** The map does not name its cover: it is the picture with this name. */
export const COVER = /^cover\.(png|jpe?g|webp|gif|bmp)$/i;
