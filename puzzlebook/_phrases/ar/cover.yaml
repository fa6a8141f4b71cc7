# Model-translated. No native speaker has checked it.
cover.count: 'الألغاز: {count}'
cover.one-puzzle: لغز واحد
cover.levels: من {first} إلى {last}
cover.volume: الجزء {number}
cover.sample: جرّب هذا اللغز
