place.side: "{a} ({sides})"
place.sides: "{a} ({sides})"
place.top: boven
place.left: links
place.right: rechts
place.bottom: onder
place.top-left: "{a} (hoek linksboven)"
place.top-right: "{a} (hoek rechtsboven)"
place.bottom-left: "{a} (hoek linksonder)"
place.bottom-right: "{a} (hoek rechtsonder)"
