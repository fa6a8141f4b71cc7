# The default, and every other family's last fallback: Latin, Greek and Cyrillic.
# For a family of your own, put a file like this and its font files in fonts/ beside your spec,
# and leave out `package`.
package: font_source_sans_pro
regular: files/SourceSansPro-Regular.ttf
bold: files/SourceSansPro-Semibold.ttf
heavy: files/SourceSansPro-Black.ttf
italic: files/SourceSansPro-It.ttf
bold_italic: files/SourceSansPro-SemiboldIt.ttf
