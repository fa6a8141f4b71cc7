# From `pip install "puzzlebook[arabic]"`. Once installed, it is a fallback of every family.
package: fontpkg_noto_sans_arabic
regular: "files/NotoSansArabic[wdth,wght].ttf"
