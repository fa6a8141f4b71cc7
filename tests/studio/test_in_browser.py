def test_it_opens(studio, person):
    person.open(studio().address).sees("Pages")
