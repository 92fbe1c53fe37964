const xiph = (name, by = "Xiph.Org Foundation") => ({
  name,
  licence: "BSD-3-Clause",
  by,
  source: "https://xiph.org/downloads/",
});

/** Others' code inside a package, mostly as WebAssembly, of which its licence file says nothing. */
export const EMBEDDED = {
  "@wasm-audio-decoders/common": [
    { name: "puff", licence: "Zlib", by: "Mark Adler", source: "https://zlib.net/" },
  ],
  "@wasm-audio-decoders/flac": [xiph("libFLAC", "Josh Coalson and Xiph.Org Foundation")],
  "@wasm-audio-decoders/ogg-vorbis": [xiph("libogg"), xiph("libvorbis")],
  "jpeg-js": [
    {
      name: "jpgjs",
      licence: "Apache-2.0",
      by: "2011 notmasteryet",
      source: "https://github.com/notmasteryet/jpgjs",
    },
    {
      name: "as3corelib's encoder",
      licence: "BSD-3-Clause",
      by: "2008 Adobe Systems Incorporated",
      source: "https://github.com/mikechambers/as3corelib",
    },
  ],
  "mpg123-decoder": [
    {
      name: "mpg123",
      licence: "LGPL-2.1-only",
      by: "Michael Hipp and the mpg123 project",
      source: "https://mpg123.org/",
    },
  ],
  "opus-decoder": [xiph("libopus", "Xiph.Org Foundation, Skype Limited, CSIRO and others")],
  "wasm-media-encoders": [
    {
      name: "LAME",
      licence: "LGPL-2.0-or-later",
      by: "Mark Taylor and the LAME project",
      source: "https://lame.sourceforge.io/",
    },
    xiph("libogg"),
    xiph("libvorbis"),
  ],
};
