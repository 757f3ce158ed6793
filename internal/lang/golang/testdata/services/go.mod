module misc
