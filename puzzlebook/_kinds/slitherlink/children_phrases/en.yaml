children.kind.slitherlink.rule: &children-slitherlink-rule Join dots to make one fence that goes all the way round and never touches itself. A number tells you how many sides of its box have a fence.
children.how-to.slitherlink: *children-slitherlink-rule
