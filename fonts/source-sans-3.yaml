# The default, and every other family's last fallback: Latin, Greek and Cyrillic.
# For a family of your own, put a file like this and its font files in fonts/ beside your spec,
# and leave out `package`.
package: fontpkg_source_sans_3
regular: "files/SourceSans3[wght].ttf"
italic: "files/SourceSans3-Italic[wght].ttf"
