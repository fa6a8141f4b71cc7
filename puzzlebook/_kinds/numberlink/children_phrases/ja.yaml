children.kind.numberlink.rule: &children-numberlink-rule おなじ すうじを せんで つなごう。ぜんぶの マスを つかってね。せんは まじわらないよ。
children.how-to.numberlink: *children-numberlink-rule
children.how-to.pairs: おなじ すうじを せんで つなごう。せんは まじわらないよ。
children.rules.no-fill: おなじ すうじを せんで つなごう。せんは まじわらないよ。あいた マスが あっても いいよ。
children.kind.numberlink.brief: おなじ すうじを せんで つなごう。ぜんぶの マスを つかってね。
children.rules.brief-no-fill: おなじ すうじを せんで つなごう。
pictured.kind.numberlink.rule: &pictured-numberlink-rule おなじ えを せんで つなごう。ぜんぶの マスを つかってね。せんは まじわらないよ。
pictured.how-to.numberlink: *pictured-numberlink-rule
pictured.how-to.pairs: おなじ えを せんで つなごう。せんは まじわらないよ。
pictured.rules.no-fill: おなじ えを せんで つなごう。せんは まじわらないよ。あいた マスが あっても いいよ。
pictured.kind.numberlink.brief: おなじ えを せんで つなごう。ぜんぶの マスを つかってね。
pictured.rules.brief-no-fill: おなじ えを せんで つなごう。
children.puzzle.no-fill: あいた マスが あっても いいよ。
children.how-to.no-fill: 「あいた マスが あっても いいよ」と かいていなければ、ぜんぶの マスを つかってね。
children.how-to.taut: せんは じぶんの すぐ となりを とおらないよ。
pictured.web.stop.pair: その絵は別のペアのものです。
pictured.rule.corner-diagonal.why: 線は自分自身にそって走らないので、曲がり角の内側のマスは絵か、同じ向きの曲がり角です。だから、内側へのななめが絵にとどく所でしか曲がれません。
pictured.because.nested-bends: このパズルでは線が自分自身にそって走らないので、曲がり角の内側には同じ曲がり角か絵があります。
pictured.because.blocked-number: '{a}で{b}側を内にして曲がると、そこにある絵を囲み、その線の出口をふさいでしまいます。'
