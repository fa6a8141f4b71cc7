children.kind.numberlink.rule: &children-numberlink-rule صِل كل عددين متساويين. استعمل كل الخانات. الخطوط لا تتقاطع.
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: صِل كل عددين متساويين. الخطوط لا تتقاطع.
children.rules.no-fill: صِل كل عددين متساويين. الخطوط لا تتقاطع. يمكن أن تبقى خانات فارغة.
children.kind.numberlink.brief: صِل كل عددين متساويين. استعمل كل الخانات.
children.rules.brief-no-fill: صِل كل عددين متساويين.
pictured.kind.numberlink.rule: &pictured-numberlink-rule صِل كل صورتين متشابهتين. استعمل كل الخانات. الخطوط لا تتقاطع.
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: صِل كل صورتين متشابهتين. الخطوط لا تتقاطع.
pictured.rules.no-fill: صِل كل صورتين متشابهتين. الخطوط لا تتقاطع. يمكن أن تبقى خانات فارغة.
pictured.kind.numberlink.brief: صِل كل صورتين متشابهتين. استعمل كل الخانات.
pictured.rules.brief-no-fill: صِل كل صورتين متشابهتين.
children.puzzle.no-fill: يمكن أن تبقى خانات فارغة.
children.how-to.no-fill: استعمل كل الخانات، إلا إذا قال اللغز إن بعضها قد يبقى فارغًا.
children.how-to.taut: الخط لا يمر بجانب نفسه أبدًا.
pictured.web.stop.pair: هذه الصورة من زوج آخر.
pictured.rule.corner-diagonal.why: لأن الخط لا يسير بمحاذاة نفسه، ففي الخانة التي داخل المنعطف صورة أو منعطف مثله. لذلك لا ينعطف الخط إلا حيث يبلغ القطر الداخلي صورة.
pictured.because.nested-bends: في هذه الألغاز لا يسير خط بمحاذاة نفسه، فداخل كل منعطف منعطف مثله أو صورة.
pictured.because.blocked-number: منعطف عند {a} مفتوح نحو {b} سيلتف حول الصورة هناك ويحبس خطها.
