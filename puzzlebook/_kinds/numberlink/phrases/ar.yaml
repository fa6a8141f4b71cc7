# Model-translated. No native speaker has checked it.
kind.numberlink.name: وصل الأزواج
kind.numberlink.rule: صِل كل عددين متساويين بخط، دون خطوات قطرية. الخطوط لا تتقاطع، وتمر بكل الخانات.
how-to.numberlink: صِل كل عددين متساويين بخط. ينتقل الخط بين خانات تشترك في ضلع، ولا يتقاطع ولا يتفرع. في النهاية تكون كل الخانات مستعملة.
how-to.no-fill: يجوز أن تبقى خانات فارغة إذا ذكر اللغز ذلك.
rules.no-fill: صِل كل عددين متساويين بخط، دون خطوات قطرية. الخطوط لا تتقاطع، ويجوز أن تبقى خانات فارغة.
rule.no-branch.name: لا تفرّع
rule.no-branch.why: اكتمل خط الخانة المظللة، فلا يدخلها شيء آخر.
rule.wrong-join.name: لا وصل خاطئ
rule.wrong-join.why: الخانتان المظللتان لزوجين مختلفين، فلا تتصلان.
rule.forced-exit.name: مخرج إجباري
rule.forced-exit.why: ليس للخانة المظللة مخرج زائد، فيستعمل خطها كل ما بقي.
rule.no-ring.name: لا حلقات
rule.no-ring.why: وصل الخانتين المظللتين يغلق حلقة.
rule.ends-meet.name: التقاء الطرفين
rule.ends-meet.why: نصفا خط واحد متجاوران في الخانتين المظللتين، فيتصلان.
rule.no-u-turn.name: لا رجوع
rule.no-u-turn.why: بالخطوة المعلَّمة يسير الخط بمحاذاة نفسه في الخانات المظللة.
rule.corner-diagonal.name: قطر الزاوية
rule.corner-diagonal.why: تتداخل المنعطفات على قطر حتى تبلغ عددًا. القطر المظلل لا يؤدي إلى عدد، فلا ينعطف الخط هكذا.
rule.blocked-diagonal.name: قطر مسدود
rule.blocked-diagonal.why: تتداخل المنعطفات على قطر حتى تبلغ عددًا. القطر المظلل مسدود قبل ذلك، فلا ينعطف الخط هكذا.
rule.short-test.name: افتراض قصير
rule.short-test.why: جرّب عكس هذه العلامة. خلال ثلاث جولات من الخطوات الإجبارية تتعثر خانة مظللة.
rule.long-test.name: افتراض عميق
rule.long-test.why: جرّب عكس هذه العلامة، واتبع كل قاعدة تعرفها حتى تتعثر خانة مظللة.
