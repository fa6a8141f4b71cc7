rules.first-picture: '{start}から はじめよう。'
rules.pictured-line: ぜんぶの マスを とおって、もうひとつの えまで せんを ひこう。すうじは じゅんばんに とおってね。
children.kind.gated.rule: &children-gated-rule '{start}から {end}まで せんを ひこう。ぜんぶの マスを 1かいずつ とおってね。すうじは じゅんばんに とおるよ。'
children.how-to.gated: *children-gated-rule
children.kind.zip.rule: &children-zip-rule 1から いちばん おおきい すうじまで せんを ひこう。ぜんぶの マスを 1かいずつ とおってね。すうじは じゅんばんに とおるよ。
children.how-to.zip: *children-zip-rule
children.rules.zip: *children-zip-rule
