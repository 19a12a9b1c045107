# A recording replays to the same hash under every compiler and optimisation. The build with -O0 is
# in package/outside_test.sh.
. "$(dirname "$0")/common.sh"
. "$root/tests/program/replays.sh"

replays_alike "$troupe" "$root"/build/{gcc-native,clang}/tools/troupe
