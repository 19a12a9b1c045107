// All of Troupe.
#ifndef TROUPE_TROUPE_H
#define TROUPE_TROUPE_H

#include <troupe/act.h>
#include <troupe/action.h>
#include <troupe/agent.h>
#include <troupe/ambient.h>
#include <troupe/api.h>
#include <troupe/behaviour.h>
#include <troupe/best.h>
#include <troupe/body.h>
#include <troupe/bot.h>
#include <troupe/camera.h>
#include <troupe/clock.h>
#include <troupe/content.h>
#include <troupe/controls.h>
#include <troupe/director.h>
#include <troupe/ease.h>
#include <troupe/error.h>
#include <troupe/event.h>
#include <troupe/game.h>
#include <troupe/input.h>
#include <troupe/machine.h>
#include <troupe/math.h>
#include <troupe/menus.h>
#include <troupe/nav.h>
#include <troupe/node.h>
#include <troupe/particles.h>
#include <troupe/pick.h>
#include <troupe/pool.h>
#include <troupe/popup.h>
#include <troupe/prefab.h>
#include <troupe/random.h>
#include <troupe/record.h>
#include <troupe/report.h>
#include <troupe/rig.h>
#include <troupe/scenery.h>
#include <troupe/shape.h>
#include <troupe/sky.h>
#include <troupe/sound.h>
#include <troupe/strings.h>
#include <troupe/tiled.h>
#include <troupe/trigger.h>
#include <troupe/ui.h>
#include <troupe/world.h>

#endif
