# From `pip install fontpkg-noto-sans-arabic`. Once installed, it is a fallback of every family.
package: fontpkg_noto_sans_arabic
regular: "files/NotoSansArabic[wdth,wght].ttf"
