children.kind.slitherlink.rule: &children-slitherlink-rule てんを つないで、ぐるっと ひとまわりする さくを ひとつ つくろう。さくどうしは くっつかないよ。すうじは、その マスの まわりの さくの かずだよ。
children.how-to.slitherlink: *children-slitherlink-rule
