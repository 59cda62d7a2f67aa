"""Reports to hand over: each is one page with inline SVG that runs nothing and loads nothing."""
