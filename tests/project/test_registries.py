"""People install through their own mirrors, which an address in a lock file would override."""

import re

from tests.project.checkout import ROOT, project_files

REGISTRY = re.compile(
    rb"""
      \b(?:pypi|pythonhosted|npmjs|yarnpkg|anaconda)\.(?:org|com)\b
    | \b(?:deb|security)\.debian\.org\b
    | \b(?:docker|ghcr|quay)\.io/
    # A mirror can have any name, so also look where an address would be recorded.
    | (?:"resolved":|registry\s*=|index[-_]url\s*=?)\s*"?https?://
    """,
    re.VERBOSE | re.IGNORECASE,
)


def test_no_file_names_a_package_registry():
    naming_one = [str(path) for path in project_files() if REGISTRY.search((ROOT / path).read_bytes())]
    assert naming_one == []
