child.done: نجحت!
child.owner: هذا الكتاب يخص
child.well-done: أحسنت!
child.stars: لوّن نجمة لكل لغز تنهيه.
children.rules.walls: لا تعبر جدارًا سميكًا.
children.rules.no-diagonals: لا ترسم خطًا مائلًا.
children.rules.links: مرّ بكل معيّن.
pictured.web.stop.start: ابدأ من صورة أو عدد.
picture.credit: 'الصور مقتبسة من Twemoji © Twitter, Inc. and other contributors, CC BY 4.0: creativecommons.org/licenses/by/4.0'
picture.brief-credit: 'الصور: Twemoji © Twitter, CC BY 4.0'
picture.built-in: «{name}»
picture.own: «{name}»
picture.cat: القطة
picture.fish: السمكة
picture.rabbit: الأرنب
picture.carrot: الجزرة
picture.rocket: الصاروخ
picture.planet: الكوكب
picture.bee: النحلة
picture.flower: الزهرة
picture.dog: الكلب
picture.ball: الكرة
picture.monkey: القرد
picture.banana: الموزة
picture.car: السيارة
picture.house: البيت
picture.mouse: الفأر
picture.cheese: الجبن
picture.boat: القارب
picture.island: الجزيرة
picture.horse: الحصان
picture.apple: التفاحة
picture.owl: البومة
picture.tree: الشجرة
picture.unicorn: وحيد القرن
picture.rainbow: قوس قزح
picture.snail: الحلزون
picture.strawberry: الفراولة
picture.dragon: التنين
picture.castle: القلعة
picture.penguin: البطريق
picture.snowman: رجل الثلج
picture.bear: الدب
picture.honey: العسل
picture.crab: السلطعون
picture.shell: الصدفة
picture.dinosaur: الديناصور
picture.leaf: الورقة
picture.frog: الضفدع
picture.crown: التاج
picture.hedgehog: القنفذ
picture.mushroom: الفطر
picture.butterfly: الفراشة
picture.star: النجمة
