# Wide and open, for western European languages. It comes with ReportLab.
package: reportlab
regular: fonts/Vera.ttf
bold: fonts/VeraBd.ttf
italic: fonts/VeraIt.ttf
bold_italic: fonts/VeraBI.ttf
fallbacks: [source-sans-3]
