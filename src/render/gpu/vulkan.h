#pragma once

// Vulkan-Hpp, set up for designated initialisers. It is slow to compile, so no header outside
// this folder includes it.

#define VULKAN_HPP_NO_STRUCT_CONSTRUCTORS
#define VULKAN_HPP_NO_SPACESHIP_OPERATOR
#include <vulkan/vulkan_raii.hpp>
