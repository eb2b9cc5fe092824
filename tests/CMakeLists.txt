find_library(CMOCKA cmocka)
if(NOT CMOCKA)
  message(WARNING "The tests need cmocka, and are left out. `make test` installs it.")
  return()
endif()
find_library(CADICAL cadical)

add_compile_options(-Wno-unused-parameter) # cmocka passes every test a state
add_library(test_support STATIC support.c oracles.c)
target_compile_definitions(test_support PUBLIC _GNU_SOURCE)
find_package(Threads REQUIRED)
target_link_libraries(test_support PUBLIC gridproof_inside ${CMOCKA} Threads::Threads)

function(add_unit_test name)
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

foreach(name amoeba api check generate mosaic reader scene tiles)
  add_unit_test(${name})
endforeach()
add_unit_test(memory -Wl,--wrap=calloc,--wrap=realloc,--wrap=free)
if(CADICAL)
  add_unit_test(sat ${CADICAL} stdc++ m)
else()
  add_test(NAME sat COMMAND sh -c "echo 'skipped: CaDiCaL is not installed'; exit 77")
  set_tests_properties(sat PROPERTIES SKIP_RETURN_CODE 77)
endif()

foreach(name mosaic reader tiles)
  add_test(NAME ${name}_portable COMMAND test_${name})
  set_tests_properties(${name}_portable PROPERTIES ENVIRONMENT GRIDPROOF_KERNEL=portable)
endforeach()

add_executable(kernels kernels.c)
target_compile_definitions(kernels PRIVATE _GNU_SOURCE)
target_link_libraries(kernels PRIVATE gridproof_inside)
add_test(NAME kernels COMMAND kernels)

add_executable(client ../examples/client.c)
target_link_libraries(client PRIVATE gridproof)
add_test(NAME client COMMAND client)
set_tests_properties(client PROPERTIES PASS_REGULAR_EXPRESSION "SGGS\nSSSS\n2 moves, the fewest")

add_executable(unruly unruly.c)
target_compile_definitions(unruly PRIVATE _GNU_SOURCE)

# Scripts get the build folder. `heavy` ones are left to `make test-all`, and `slow` ones are not
# repeated under the sanitizers.
function(add_script_test script label)
  string(JOIN _ name ${script} ${ARGN})
  add_test(NAME ${name}
           COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script}.sh ${PROJECT_BINARY_DIR} ${ARGN})
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 LABELS ${label} TIMEOUT 1200)
endfunction()

foreach(name official solve judges draw runner stored)
  add_script_test(${name} command)
endforeach()
add_script_test(stress slow 1)
add_script_test(stress slow 2)
add_script_test(stress heavy 3 4 5)
foreach(name languages packages install platforms shells)
  add_script_test(${name} heavy)
endforeach()
