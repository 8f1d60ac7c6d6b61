format: 1

# Jobs for people whose plot gives them none. `where` follows "Found", and says where they are by day.
# `age` is young (under 25), adult (25 to 66) or old.
occupation:
  - {id: bus-driver, name: school bus driver, where: at the bus barn between runs, suits: {age: [adult]}}
  - {id: carhop, name: carhop, where: on skates at the drive-in, suits: {age: [young]}}
  - {id: retired-mail-carrier, name: retired mail carrier, where: still walking the old route, suits: {age: [old]}}
