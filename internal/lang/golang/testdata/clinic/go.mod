module clinic
