#include "arena/tournament/affinity.hpp"

#include <sched.h>

#include <algorithm>

#include "referee/process/descriptor.hpp"

namespace arena {

std::vector<int> allowed_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) throw_errno("list the cores");
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  return cores;
}

std::vector<int> cores_of_job(const std::vector<int>& cores, int job, int jobs, int thinkers) {
  const int share = std::clamp<int>(std::ssize(cores) / jobs, 1, thinkers);
  const auto first = cores.begin() + job * share % std::ssize(cores);
  return {first, first + share};
}

void keep_to_cores(const std::vector<int>& cores) {
  cpu_set_t chosen;
  CPU_ZERO(&chosen);
  for (const int core : cores) CPU_SET(core, &chosen);
  if (sched_setaffinity(0, sizeof chosen, &chosen) != 0) throw_errno("pin a job to its cores");
}

void pin_job(int job, int jobs, int thinkers) {
  keep_to_cores(cores_of_job(allowed_cores(), job, jobs, thinkers));
}

}  // namespace arena
