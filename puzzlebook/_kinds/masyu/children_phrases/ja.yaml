children.kind.masyu.rule: &children-masyu-rule ぜんぶの まるを とおる わを ひとつ かこう。しろは まっすぐ とおって、まえか あとの マスで まがるよ。くろでは まがって、まえと あとの マスは まっすぐ すすむよ。
children.how-to.masyu: *children-masyu-rule
