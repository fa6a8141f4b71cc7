package: reportlab
regular: fonts/Vera.ttf
bold: fonts/VeraBd.ttf
italic: fonts/VeraIt.ttf
fallbacks: [source-serif-pro]
