"""Makes the single file that a judge takes, for bundle.py."""

from .. import ROOT

COMMON = ROOT / "common"


class BundleError(Exception):
    pass
