packages:
  - packages/*
  - packages/natural/*
  - packages/conventions/*
  - tools/*
