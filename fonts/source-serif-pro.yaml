# The default for prose: Latin, Greek and Cyrillic.
package: font_source_serif_pro
regular: files/SourceSerifPro-Regular.ttf
bold: files/SourceSerifPro-Semibold.ttf
heavy: files/SourceSerifPro-Bold.ttf
italic: files/SourceSerifPro-It.ttf
bold_italic: files/SourceSerifPro-SemiboldIt.ttf
