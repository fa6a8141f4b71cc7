"""What the words of a class list say about its columns and rows."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple


def words_of(text: str) -> list[str]:
    """Without case, accents, digits or punctuation. `foreName` and `fore_name` are two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:200]).replace("#", " id ")
    plain = unicodedata.normalize("NFKD", spaced.casefold().replace("ı", "i"))
    return re.findall(r"[^\W\d_]+", "".join(c for c in plain if unicodedata.category(c)[0] != "M"))


def _set(text: str) -> frozenset[str]:
    return frozenset("".join(words_of(word)) for word in text.split())


def says(cell: str, words: frozenset[str]) -> bool:
    """Whether all that it holds is one of the words."""
    return "".join(words_of(cell)) in words


# Each without its spaces, and without the words of PUPIL, _JOINTS and _VERSIONS.
_ROLES = {
    "first": "first firstname firstnames fname given givenname givennames forename forenames "
    "christianname firstmiddlename vorname vornamen prénom prénoms premierprénom voornaam "
    "primernombre primeironome nomepróprio imię imiona jméno křestníjméno meno keresztnév "
    "utónév förnamn fornavn etunimi prenume имя імя όνομα ad adı tên 名 الاسمالأول שםפרטי",
    "familiar": "nickname knownas goesby",
    "called": "rufname roepnaam tilltalsnamn kutsumanimi",
    "middle": "middle middlename middlenames deuxièmeprénom segundonombre отчество",
    "prefix": "tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv",
    "last": "last lastname lastnames lname surname surnames familyname longname nachname "
    "familienname langname zuname nomfamille achternaam familienaam apellido apellidos "
    "primerapellido apellidopaterno cognom cognoms primercognom cognome sobrenome apelido "
    "nazwisko příjmení priezvisko vezetéknév családnév efternamn etternavn efternavn sukunimi "
    "prezime soyad soyadı soyisim фамилия прізвище επώνυμο họ 姓 名字 苗字 성 "
    "اللقب اسمالعائلة שםמשפחה",
    "second last": "segundoapellido apellidomaterno segoncognom",
    "name": "name names nom noms nombre nombres nome naam namn navn nimi név nume ime isim nama "
    "名前 なまえ 이름 الاسم اسم שם नाम",
    "full": "fullname displayname vollständigername anzeigename nomcomplet nombrecompleto "
    "nomecompleto volledigenaam nominativo фио піб ονοματεπώνυμο họvàtên họtên namalengkap "
    "氏名 姓名 生徒氏名 児童氏名 生徒名 児童名 学生姓名 성명 الاسمالكامل",
    "group": "group groups groupname abilitygroup gruppe gruppen groupe groupes grupo grupos "
    "gruppo groep grupa grupp skupina группа 班 グループ المجموعة",
    "other": "id no nr number email emailaddress mail username login dob born birthday birthdate "
    "datebirth age gender sex class year grade form section notes comments score role klasse "
    "geburtsdatum geschlecht classe sexe clase curso turma klas klasa класс 番号 出席番号 性別",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in _set(words)}
PUPIL = _set(
    "pupil pupils student students child children childs learner learners kid kids participant "
    "participants schüler schülerin schülerinnen schülers kind kinder kindes élève élèves enfant "
    "alumno alumna alumnos alumnas alumne estudiante estudiantes alunno alunna alunni studente "
    "aluno aluna alunos estudante leerling leerlingen elev elever oppilas uczeń ucznia žák žáka "
    "tanuló öğrenci siswa ученик ученика учащийся الطالب التلميذ"
)
TEACHER = _set("teacher instructor organizer organiser owner lehrer lehrkraft enseignant")
_COURTESY = _set(
    "mr mrs ms miss mx dr prof frau herr mme mlle madame monsieur sr sra srta señor señora juf "
    "meester mevrouw meneer"
)
_JOINTS = _set("s a in innen of the and des der und de du l et del y do da e dell van en i и")
_VERSIONS = _set("legal official preferred chosen usage usuel offizieller")
_NAME_PARTS = frozenset({"first", "middle", "prefix", "last", "second last", "name"})
_NAME_STEM = re.compile("name|naam|namn|navn|nom|apell|nazw|имя|名")
_OTHER_PEOPLE = re.compile(
    "parent|guardian|mother|father|contact|teacher|tutor|user|login|school|class|course|group|"
    "team|house|eltern|lehrer|benutzer|klass|schul|responsable|utilisateur|usuario|madre|padre"
)
_ALSO_NAMES = _set(
    "child childs kind kinder kid last given first ad adı meno nama nimi ime họ tên 성"
)
FAMILY_FIRST = _set("vezetéknév családnév họ")
_SUMS = _set(
    "total totals subtotal average averages median points count date summe gesamt anzahl "
    "durchschnitt mittelwert moyenne effectif promedio totale totaal aantal gemiddelde razem "
    "mean highest lowest maximum minimum deviation number out celkem итого всего "
    "合計 平均 合计 المجموع"
)
_BESIDE_SUMS = _set(
    "possible max class group grand overall standard enrolled score mark due boys girls classe"
)
_TITLES = _set(
    "details class roster teacher school primary elementary academy year report printed "
    "generated exported created group klassenliste grundschule schuljahr lehrerin "
    "gruppe classe école clase curso colegio grupo turma escola scuola elenco groep класс"
)
# Without a number these are surnames.
_NUMBERED_TITLES = _set("page grade term form room set table boys girls klasse seite klasa klas")


class Heading(NamedTuple):
    role: str
    """A key of _ROLES, or empty if the heading is not known."""
    is_version: bool = False
    """Such as a legal or a preferred name, which gives way to a plain one."""

    @property
    def is_name(self) -> bool:
        return self.role in _NAME_PARTS or self.role in ("full", "familiar")


@lru_cache(maxsize=4096)
def heading(cell: str) -> Heading:
    # What is in brackets is advice, as in `Name (required)`, or says whose it is.
    advice = re.search(r"[(\[]([^()\[\]]*)[)\]]\W*$", cell[:200])
    if advice and advice.start() and not _OTHER_PEOPLE.search(advice[1].casefold()):
        outer, inner = heading(cell[: advice.start()]), heading(advice[1])
        return inner if outer.role == "name" and inner.is_name else outer
    words = words_of(cell)
    core = [word for word in words if word not in PUPIL | _JOINTS | _VERSIONS]
    role = _ROLE_OF.get("".join(words)) or _ROLE_OF.get("".join(core), "")
    parts = {_ROLE_OF.get(word, "") for word in core}
    if number := re.search(r"\d+", cell):
        # `Pupil 7` and `Group 2` are values.
        surnames = {"1": "last", "2": "second last"}
        return Heading(surnames.get(number[0], "") if role == "last" else "")
    if not core and PUPIL.intersection(words):
        role = "name"
    elif not role and len(core) > 1 and parts <= _NAME_PARTS | {"full"}:
        role = "full"
    if role == "name" and {"preferred", "chosen"}.intersection(words):
        return Heading("familiar")
    if role == "called":
        return Heading("first", True)
    return Heading(role, not _VERSIONS.isdisjoint(words))


def may_head_a_name(cell: str) -> bool:
    """Of a heading that is not known."""
    text = "".join(words_of(cell))
    return bool(_NAME_STEM.search(text)) and not (heading(cell).role or _OTHER_PEOPLE.search(text))


def speaks_of_names(cell: str) -> bool:
    """Whether it has a word such as `Forename`, which nobody is called."""
    return any(len(w) > 3 and heading(w).is_name and _NAME_STEM.search(w) for w in words_of(cell))


def starts_like_a_teacher(name: str) -> bool:
    words = words_of(name)
    return len(words) > 1 and words[0] in _COURTESY


def is_also_a_name(cell: str) -> bool:
    return says(cell, _ALSO_NAMES)


def is_sum(text: str) -> bool:
    """Whether it labels a row of totals or marks, or is a gradebook's made-up pupil."""
    words = set(words_of(text))
    rest = words - _SUMS - _BESIDE_SUMS - PUPIL - _JOINTS
    counts = bool(words & _SUMS) or bool(words & PUPIL and re.match(r"\d+ \w|.*: *\d", text))
    return (counts and not rest) or words == {"student", "test"}


def is_title(text: str) -> bool:
    """Whether it has a word of the lines that stand above, among or below a list's names."""
    words = _TITLES | _NUMBERED_TITLES if re.search(r"\d", text) else _TITLES
    signs = re.search("(?i)名簿|名单|[0-9]年|:$|^(boys|girls)$", text)
    return not words.isdisjoint(words_of(text)) or bool(signs)
