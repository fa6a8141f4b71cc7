# Model-translated. No native speaker has checked it.
place.side: "{sides} {a}"
place.sides: "{sides} {a}"
place.top: أعلى
place.left: يسار
place.right: يمين
place.bottom: أسفل
place.top-left: "الزاوية العليا اليسرى من {a}"
place.top-right: "الزاوية العليا اليمنى من {a}"
place.bottom-left: "الزاوية السفلى اليسرى من {a}"
place.bottom-right: "الزاوية السفلى اليمنى من {a}"
