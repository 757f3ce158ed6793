import { Body, Controller, Get, Param, ParseIntPipe, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Catalogue, Shell } from '@books/index';

enum Format { Pdf = 'pdf', Epub = 'epub' }

class ExportDto {
  name!: string;
}

@Controller('books')
export class BooksController {
  constructor(private readonly catalogue: Catalogue) {}

  @Get()
  search(@Query('title') title: string) {
    return this.catalogue.search(title);
  }

  @Get(':offset')
  page(@Param('offset', ParseIntPipe) offset: number) {
    return this.catalogue.page(offset);
  }

  @Post()
  export(@Body() dto: ExportDto, @Res() out: Response) {
    Shell.run(`convert ${<string>dto.name!} --to ${Format.Pdf}`);
    out.redirect(dto.name); // want: open-redirect
  }
}
