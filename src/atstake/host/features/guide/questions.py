"""What a group settles before it plays. The answers become a page that everyone can read."""

from collections.abc import Iterator

from atstake.host.features.guide.progress import GuideProgress
from atstake.host.features.notebook.events import PageWritten
from atstake.host.features.notebook.moves import no_room
from atstake.host.features.notebook.pages import Notebook, Page
from atstake.host.log.state import TableState
from atstake.host.translator import LANGUAGES, Translator, in_every_language, translator_for
from atstake.kit import EVERYONE, Answers, Field, Move, Offer, Pick, Question, Questions, Seat, Text, Turn, _, options


def pages_of_answers(state: TableState, questions: Questions) -> tuple[Page, ...]:
    titles, book = in_every_language(questions.title), Notebook.of(state)
    return tuple(page for page in book.pages.values() if page.title in titles and not page.writer)


def _fields(question: Question) -> Iterator[Field]:
    suggested = options((str(number), each) for number, each in enumerate(question.suggestions, 1))
    yield Pick(question.key, question.text, suggested, 0, 1, hint=question.advice)
    yield Text(f"own_{question.key}", _("In your own words"))


def _section(question: Question, answers: Answers, translator: Translator) -> str:
    picked = [translator.plain(question.suggestions[int(each) - 1]) for each in answers.picks(question.key)]
    said = filter(None, (*picked, answers.text(f"own_{question.key}")))
    answer = "\n\n".join(said) or translator.plain(_("Not settled yet."))
    return f"## {translator.plain(question.text)}\n\n{answer}"


class AnswerQuestions(Move[TableState], name="answer_questions", gm_only=True):
    def offers(self, state: TableState, seat: Seat) -> Iterator[Offer]:
        if not GuideProgress.of(state).step or no_room(state):
            return
        if (questions := state.game.guide.questions) and not pages_of_answers(state, questions):
            language = Pick("language", _("The page’s language"), options(LANGUAGES.items()), default=("en",))
            asked = (field for question in questions.asked for field in _fields(question))
            yield self.offer(_("Answer the questions"), *asked, language)

    def decide(self, turn: Turn[TableState]) -> None:
        questions, translator = turn.state.game.guide.questions, translator_for(turn.answers.pick("language"))
        assert questions
        sections = [_section(question, turn.answers, translator) for question in questions.asked]
        text = "\n\n".join([*sections, "---", translator.plain(questions.credit)])
        turn.record(PageWritten(Page(turn.new_id(), translator.plain(questions.title), text), EVERYONE), EVERYONE)
