# Model-translated. No native speaker has checked it.
contents.title: المحتويات
contents.range: الألغاز من {first} إلى {last}
how-to.title: طريقة اللعب
how-to.hex: '{kind} بالسداسيات'
how-to.several: لبعض الألغاز أكثر من حل، وكلها صحيحة.
rules.walls: لا تعبر جدارًا سميكًا.
rules.links: الخانتان اللتان يصل بينهما معيّن متتاليتان.
solutions.title: الحلول
solutions.one-of: واحد من {count}
solutions.one-of-at-least: واحد من {count} على الأقل
hints.title: التلميحات
hints.for: تلميحات اللغز {number}
lessons.title: طريقة الحل
button.hint: تلميح
button.solution: الحل
button.puzzle: اللغز {number}
button.back: '{number} →'
reference.hint: التلميحان ص {page}
reference.solution: الحل ص {page}
sheet.name: الاسم
sheet.date: التاريخ
sheet.variant: النسخة {number}
sheet.key: مفتاح الحل
copyright.notice: © {holder}. جميع الحقوق محفوظة.
copyright.isbn: ISBN {isbn}
opener.chapter: الفصل {number}
button.rules: القواعد
button.next: اللغز التالي
button.next-hint: التلميح التالي
reference.rules: القواعد ص {page}
solutions.for: حل اللغز {number}
puzzle.by: من إعداد {name}
puzzle.several: له أكثر من حل
rules.message: ثم اكتب ما في الإطارات الصغيرة بترتيب مرورك بها. وهي ليست من معطيات اللغز.
sheet.example: مثال
how-to.message: "إذا كانت في اللوحة إطارات صغيرة فهي ليست من معطيات اللغز، بل تؤلف رسالة بترتيب مرورك بها."
