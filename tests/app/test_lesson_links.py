def opened(page):
    return page.part()["query"]["open"], page.part("view", "unit") is not None


def test_a_link_opens_a_lesson_and_the_address_follows(school):
    page = school.page(page="lessons", open="lesson-2")
    assert opened(page) == ("lesson-2", True)
    assert opened(page.send("go", page="lessons")) == ("", False)
    assert opened(page.send("go", page="lessons", open="lab-1")) == ("lab-1", True)


def test_a_wrong_link_shows_the_list_and_says_why(school):
    page = school.page(page="lessons", open="lesson-11")
    assert opened(page) == ("", False) and page.data["blocks"]
    assert "There is no lesson or lab" in page.notice
