#pragma once

#include "presetmenu.h"

namespace tickwork {

class RunController;
class ViewPresenter;

/// Lets a preset hold the game, its parameters and the split, as words such as game=cubes, split=interpolation and
/// param.count=50. Both must outlive the result.
PresetMenu::Stage presetStageOf(RunController& run, ViewPresenter& presenter);

} // namespace tickwork
