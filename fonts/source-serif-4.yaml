# The default for prose: Latin, Greek and Cyrillic.
package: fontpkg_source_serif_4
regular: "files/SourceSerif4[opsz,wght].ttf"
italic: "files/SourceSerif4-Italic[opsz,wght].ttf"
weights: {heavy: 700}
