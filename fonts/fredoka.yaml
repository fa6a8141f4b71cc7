# Round and friendly, with the single-storey a and g that children learn to write.
package: fontpkg_fredoka
regular: "files/Fredoka[wdth,wght].ttf"
weights: {bold: 500, heavy: 600}
