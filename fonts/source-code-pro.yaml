# Of fixed width, for code in prose: Latin, Greek and Cyrillic.
package: fontpkg_source_code_pro
regular: "files/SourceCodePro[wght].ttf"
italic: "files/SourceCodePro-Italic[wght].ttf"
