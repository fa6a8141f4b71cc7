# Wide and open, for western European languages. It comes with ReportLab.
package: reportlab
regular: fonts/Vera.ttf
bold: fonts/VeraBd.ttf
fallbacks: [source-sans-pro]
